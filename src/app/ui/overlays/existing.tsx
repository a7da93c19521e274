import { type Ref, useImperativeHandle } from "react";

interface ExistingProps {
  readonly element: HTMLElement;
  readonly ref?: Ref<HTMLElement>;
}

/** As the child of a Radix trigger, has it take an element that is already on the page. */
export function Existing({ element, ref }: ExistingProps) {
  useImperativeHandle(ref, () => element, [element]);
  return null;
}
