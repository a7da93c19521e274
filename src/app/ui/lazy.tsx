import {
  type ComponentType,
  type ReactNode,
  startTransition,
  useLayoutEffect,
  useState,
} from "react";

type Arrival<Props> = { readonly Loaded: ComponentType<Props> } | { readonly error: unknown };

/**
 * A component whose code is fetched when it is first drawn, with `waiting` in its place until then.
 * React's own `lazy` holds a component back for 300 ms, however soon its code arrives.
 */
export function lazy<Props extends object>(
  load: () => Promise<{ readonly default: ComponentType<Props> }>,
  waiting: ReactNode = null,
): ComponentType<Props> {
  let known: Arrival<Props> | undefined;
  const arrive = () =>
    load().then(
      (module) => (known = { Loaded: module.default }),
      (error: unknown) => ({ error }),
    );
  return function Lazy(props) {
    const [arrival, setArrival] = useState(known);
    useLayoutEffect(() => {
      // As a transition, a big first drawing is made in slices.
      if (!arrival) void arrive().then((result) => startTransition(() => setArrival(result)));
    }, [arrival]);
    if (!arrival) return waiting;
    if ("error" in arrival) throw arrival.error;
    return <arrival.Loaded {...props} />;
  };
}
