import * as z from "zod";

// Otherwise zod probes for `new Function`, which the page's Content-Security-Policy forbids.
z.config({ jitless: true });

export { z };
