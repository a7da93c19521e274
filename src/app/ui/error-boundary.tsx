import { Component, type ComponentType, type ReactNode } from "react";
import { FaultMessage, type FaultProps } from "./fault.tsx";

interface Props {
  /** The children get another try when this changes. */
  readonly retryOn?: unknown;
  /** What stands in for them. It fills a pane unless stated. */
  readonly fallback?: ComponentType<FaultProps>;
  readonly children: ReactNode;
}

interface State {
  readonly fault: { readonly error: unknown } | undefined;
  readonly seen: unknown;
}

/** Keeps a fault in one part of the screen from taking down the rest. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = { fault: undefined, seen: this.props.retryOn };

  static getDerivedStateFromError(error: unknown) {
    return { fault: { error } };
  }

  static getDerivedStateFromProps({ retryOn }: Props, { seen }: State) {
    return retryOn === seen ? null : { fault: undefined, seen: retryOn };
  }

  override render() {
    const { fallback: Fallback = FaultMessage, children } = this.props;
    const { fault } = this.state;
    if (!fault) return children;
    return <Fallback error={fault.error} retry={() => this.setState({ fault: undefined })} />;
  }
}
