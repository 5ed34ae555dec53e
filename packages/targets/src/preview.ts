import { FlipgateError, type Target, targetUrl } from "@flipgate/schema";

function allows(pattern: string, origin: string): boolean {
  const parts = pattern.toLowerCase().replace(/\/$/, "").split("*");
  const literal = parts.map((part) => part.replace(/[^a-z0-9]/g, "\\$&"));
  return new RegExp(`^${literal.join("[a-z0-9-]+")}$`).test(origin);
}

/** Whether an origin is among some, in which `*` stands for part of one host label, or for a port. */
export function isAmong(origin: string, patterns: readonly string[]): boolean {
  return patterns.some((pattern) => allows(pattern, origin));
}

/** Points a target at one run's preview. A bare origin keeps the target's own path. */
export function withPreviewUrl(target: Target, previewUrl: string): Target {
  const preview = new URL(previewUrl);
  const own = new URL(targetUrl(target));
  if (!isAmong(preview.origin, target.preview_origins ?? [])) {
    throw new FlipgateError(
      "forbidden",
      `preview_url: ${preview.origin} is not among the target's preview_origins.`,
    );
  }
  if (preview.pathname === "/") preview.pathname = own.pathname;
  preview.search ||= own.search;
  return target.type === "http" ? { ...target, url: preview.href } : { ...target, base_url: preview.href };
}
