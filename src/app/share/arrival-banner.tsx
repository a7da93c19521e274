import { Hourglass, Unlink } from "lucide-react";
import { Button } from "../ui/button.tsx";
import { lazy } from "../ui/lazy.tsx";
import { closeLink, useArrival } from "./arrival.ts";
import { LinkFrame } from "./link-frame.tsx";

const OPENING = <LinkFrame icon={Hourglass} tone="plain" headline="Opening the link…" />;
const LinkBanner = lazy(() => import("./link-banner.tsx"), OPENING);

export function ArrivalBanner() {
  const arrival = useArrival();
  switch (arrival.status) {
    case "none":
      return null;
    case "opening":
      return OPENING;
    case "refused":
      return (
        <LinkFrame
          icon={Unlink}
          tone="danger"
          headline="Not what was sent."
          detail={arrival.reason}
        >
          <Button onClick={closeLink}>Close</Button>
        </LinkFrame>
      );
    case "open":
      return <LinkBanner link={arrival.link} />;
  }
}
