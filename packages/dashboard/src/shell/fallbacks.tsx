import { Link } from "@tanstack/react-router";
import type { ReactNode } from "react";
import { Empty, ErrorState } from "../ui/index.ts";

export function NotFound(): ReactNode {
  return (
    <Empty title="There is no such page">
      <Link to="/">Go to your projects</Link>
    </Empty>
  );
}

export function PageError({ error }: { error: unknown }): ReactNode {
  return <ErrorState error={error} retry={() => location.reload()} />;
}
