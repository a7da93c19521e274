export { DialogFrame } from "./dialog-frame.tsx";
export { HintBubble } from "./hint-bubble.tsx";
export { MenuHeading, MenuItem, MenuPopup, MenuSeparator } from "./menu-popup.tsx";
export { PopoverPanel } from "./popover-panel.tsx";
