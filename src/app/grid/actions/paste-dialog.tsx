import type { Convention } from "../../../core/formats/index.ts";
import type { AmbiguousPaste } from "../../../core/project/index.ts";
import { Button } from "../../ui/button.tsx";
import { closeDialog, Dialog, openDialog } from "../../ui/dialog.tsx";

/** Asks what a pasted number means. Nothing is pasted until that is answered. */
export function askAboutPaste(
  { text, answers }: AmbiguousPaste,
  onAnswer: (convention: Convention) => void,
): void {
  const answer = (convention: Convention) => {
    closeDialog();
    onAnswer(convention);
  };
  openDialog(
    <Dialog
      title={`What does ${text} mean?`}
      description="The other pasted numbers will be read in the same way."
      actions={
        <>
          <Button onClick={closeDialog}>Cancel</Button>
          {answers.map((each) => (
            <Button key={each.text} look="primary" onClick={() => answer(each.convention)}>
              Paste as {each.text}
            </Button>
          ))}
        </>
      }
    />,
  );
}
