import clsx from "clsx";
import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import styles from "./button.module.css";
import { Hint } from "./hint.tsx";

interface ButtonProps extends ComponentProps<"button"> {
  readonly look?: "plain" | "primary" | "quiet" | "danger";
  readonly icon?: LucideIcon | undefined;
}

/** Give it `aria-pressed` to make a toggle. */
export function Button({ look = "plain", icon: Icon, className, children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={clsx(styles.button, styles[look], className)} {...rest}>
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  readonly icon: LucideIcon;
  readonly label: string;
  /** Shown after the label on hover, such as a shortcut. */
  readonly detail?: string | undefined;
}

export function IconButton({ label, detail, className, ...rest }: IconButtonProps) {
  const square = clsx(styles.square, className);
  return (
    <Hint text={detail ? `${label} (${detail})` : label}>
      <Button look="quiet" aria-label={label} className={square} {...rest} />
    </Hint>
  );
}

interface LinkButtonProps extends ComponentProps<"button"> {
  /** For a column of links, which would shout if all were coloured. */
  readonly isQuiet?: boolean;
}

/** A button that reads as a link, for going to a place. */
export function LinkButton({ isQuiet, className, ...rest }: LinkButtonProps) {
  const look = clsx(styles.link, isQuiet && styles.quietLink, className);
  return <button type="button" className={look} {...rest} />;
}
