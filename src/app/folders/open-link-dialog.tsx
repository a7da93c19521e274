import { useState } from "react";
import { Button } from "../ui/button.tsx";
import { closeDialog, Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { openLinkIn } from "./choose-source.ts";

export function OpenLinkDialog() {
  const [text, setText] = useState("");
  const [isRefused, setIsRefused] = useState(false);
  const help = isRefused ? (
    <span role="alert">There is no link in this. One made by Share has “#link=” in it.</span>
  ) : (
    "A link that came as a file can be dropped on the page."
  );
  return (
    <Dialog
      title="Open a link"
      description="Shows it on this project, whichever site or port it was made for."
      onSubmit={() => (openLinkIn(text) ? closeDialog() : setIsRefused(true))}
      actions={
        <Button look="primary" type="submit">
          Open
        </Button>
      }
    >
      <TextField label="Link" help={help} value={text} onChange={setText} />
    </Dialog>
  );
}
