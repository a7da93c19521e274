import { Hourglass, Unlink } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { closeLink, useArrival } from "./arrival.ts";
import { LinkBanner } from "./link-banner.tsx";
import { LinkFrame } from "./link-frame.tsx";

export function ArrivalBanner() {
  const arrival = useArrival();
  switch (arrival.status) {
    case "none":
      return null;
    case "opening":
      return <LinkFrame icon={Hourglass} tone="plain" headline="Opening the link…" />;
    case "waiting":
      return <LinkFrame icon={Hourglass} tone="plain" headline="Open a folder to see this link." />;
    case "refused":
      return (
        <LinkFrame
          icon={Unlink}
          tone="danger"
          headline="This link can’t be opened."
          detail={arrival.reason}
        >
          <Button onClick={closeLink}>Close</Button>
        </LinkFrame>
      );
    case "open":
      return <LinkBanner link={arrival.link} />;
  }
}
