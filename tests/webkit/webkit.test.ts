import { testBrowser } from "../cross-browser/suite.ts";
import { launchWebKit } from "./webkit.ts";

testBrowser(launchWebKit);
