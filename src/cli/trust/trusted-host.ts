import { relative } from "node:path";
import { type CodeHost, NotTrusted } from "../../core/model/index.ts";
import { printable } from "../terminal/printable.ts";
import { describeCode, rememberedTrust, trustCommand } from "./trust.ts";

/** Runs a folder's modules and commands from Node, where neither has a sandbox. */
export function trustedHost(root: string, trustsAll: boolean): CodeHost {
  const isTrusted = trustsAll ? () => true : rememberedTrust(root);
  // Most projects have neither, and a command should start quickly.
  const makers = {
    module: async () => (await import("../modules/module-host.ts")).moduleHost(root),
    command: async () => new (await import("../command-models/command-host.ts")).CommandHost(root),
  };
  const hosts: Partial<Record<keyof typeof makers, Promise<CodeHost>>> = {};
  return {
    async load(name, code) {
      const kind = code.command ? "command" : "module";
      if (isTrusted(code)) return (await (hosts[kind] ??= makers[kind]())).load(name, code);
      throw new NotTrusted(
        `The ${printable(name)} model is a ${kind} that you have not trusted: ${describeCode(code)}\n` +
          `To allow it, run \`${trustCommand(relative(".", root) || ".")}\`, or add --trust.`,
      );
    },
    close() {
      for (const host of Object.values(hosts)) void host.then((ready) => ready.close?.());
    },
  };
}
