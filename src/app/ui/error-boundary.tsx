import { TriangleAlert } from "lucide-react";
import { Component, type ReactNode } from "react";
import { Button } from "./button.tsx";
import { Message } from "./message.tsx";

interface Props {
  /** The children get another try when this changes. */
  readonly retryOn?: unknown;
  readonly children: ReactNode;
}

/** Keeps a fault in one part of the screen from taking down the rest. */
export class ErrorBoundary extends Component<Props, { fault: string | undefined; seen: unknown }> {
  override state = { fault: undefined, seen: this.props.retryOn };

  static getDerivedStateFromError(error: unknown) {
    return { fault: String(error) };
  }

  static getDerivedStateFromProps({ retryOn }: Props, { seen }: { seen: unknown }) {
    return retryOn === seen ? null : { fault: undefined, seen: retryOn };
  }

  override render() {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Message icon={TriangleAlert} title="This part of the workbench failed">
        <p>Your edits are safe, and can still be saved.</p>
        <code>{this.state.fault}</code>
        <Button onClick={() => this.setState({ fault: undefined })}>Try again</Button>
      </Message>
    );
  }
}
