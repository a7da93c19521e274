import {
  type ComponentType,
  type ReactNode,
  startTransition,
  useLayoutEffect,
  useState,
} from "react";
import { whenReachable } from "./fault.tsx";

type Module<Props> = { readonly default: ComponentType<Props> };
type LoadResult<Props> = Module<Props> | { readonly error: unknown };

/**
 * A component whose code is fetched when it is first drawn. React's own `lazy` holds a component
 * back for 300 ms, however soon its code arrives.
 */
export function lazy<Props extends object>(
  load: () => Promise<Module<Props>>,
  waiting: ReactNode = <span hidden aria-busy />,
): ComponentType<Props> {
  let loaded: Module<Props> | undefined;
  // Shared, so that the cards of a list all appear at once and none is pushed aside by a later one.
  let loading: Promise<Module<Props>> | undefined;
  return function Lazy(props) {
    const [result, setResult] = useState<LoadResult<Props> | undefined>(loaded);
    useLayoutEffect(() => {
      if (result) return;
      // As a transition, a big first drawing is made in slices.
      const show = (next: LoadResult<Props>) => startTransition(() => setResult(next));
      (loading ??= whenReachable(load)).then(
        (module) => show((loaded = module)),
        (error: unknown) => {
          loading = undefined;
          show({ error });
        },
      );
    }, [result]);
    if (!result) return waiting;
    if ("error" in result) throw result.error;
    return <result.default {...props} />;
  };
}
