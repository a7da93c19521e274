import { Hourglass, Unlink } from "lucide-react";
import { lazy, Suspense } from "react";
import { Button } from "../ui/button.tsx";
import { closeLink, useArrival } from "./arrival.ts";
import { LinkFrame } from "./link-frame.tsx";

const LinkBanner = lazy(() => import("./link-banner.tsx"));

export function ArrivalBanner() {
  const arrival = useArrival();
  const opening = <LinkFrame icon={Hourglass} tone="plain" headline="Opening the link…" />;
  switch (arrival.status) {
    case "none":
      return null;
    case "opening":
      return opening;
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
      return (
        <Suspense fallback={opening}>
          <LinkBanner link={arrival.link} />
        </Suspense>
      );
  }
}
