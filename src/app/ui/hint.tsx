import { Slot } from "radix-ui";
import { type ReactElement, useState } from "react";
import { overlays } from "./overlays.ts";

/** A hint whose code cannot be fetched is not worth its pane. */
const HintBubble = overlays.part((module) => module.HintBubble, { isOptional: true });

/** Explains its child on hover and focus. */
export function Hint({
  text,
  children,
}: {
  readonly text: string;
  readonly children: ReactElement;
}) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const hide = () => setAnchor(undefined);
  return (
    <>
      <Slot.Root
        aria-description={text}
        onPointerEnter={(event) => event.pointerType !== "touch" && setAnchor(event.currentTarget)}
        onFocus={(event) => event.target.matches(":focus-visible") && setAnchor(event.target)}
        onPointerLeave={hide}
        onBlur={hide}
        onClick={hide}
      >
        {children}
      </Slot.Root>
      {anchor && (
        <HintBubble anchor={anchor} onClose={hide}>
          {text}
        </HintBubble>
      )}
    </>
  );
}
