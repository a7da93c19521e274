import { FolderDown } from "lucide-react";
import { useEffect, useState } from "react";
import { Message } from "../ui/message.tsx";
import { openDropped } from "./choose-source.ts";
import styles from "./folders.module.css";

/** The whole window takes dropped files. */
export function DropZone() {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const stopping = new AbortController();
    const on = (
      type: "dragover" | "dragleave" | "drop",
      react: (transfer: DataTransfer, event: DragEvent) => void,
    ) => {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        react(event.dataTransfer, event);
      };
      addEventListener(type, listener, { signal: stopping.signal });
    };
    on("dragover", () => setIsOver(true));
    on("dragleave", (_, { relatedTarget }) => setIsOver(relatedTarget !== null));
    on("drop", (transfer) => {
      setIsOver(false);
      openDropped(transfer);
    });
    return () => stopping.abort();
  }, []);

  if (!isOver) return null;
  return (
    <div className={styles.dropZone}>
      <Message icon={FolderDown} title="Drop CSV or JSON files, a folder or a zip">
        <p>They stay in this browser, and Save downloads what you change.</p>
      </Message>
    </div>
  );
}
