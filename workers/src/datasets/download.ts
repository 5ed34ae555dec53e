import { type CasePages, exportCases, FORMATS, MEDIA_TYPES } from "@flipgate/datasets";
import { type DatasetVersion, FlipgateError } from "@flipgate/schema";
import { openCasePages } from "@flipgate/store";
import type { Scope } from "../scope.ts";

export function casePages({ team, project }: Scope, { hash }: DatasetVersion): Promise<CasePages> {
  return openCasePages(team, project.name, hash);
}

export async function downloadCases(
  scope: Scope,
  version: DatasetVersion,
  extension: string,
): Promise<Response> {
  const format = FORMATS.find((known) => known === extension);
  if (!format) {
    throw new FlipgateError(
      "not_found",
      `There is no format "${extension}". Cases come as ${FORMATS.join(", ")}.`,
    );
  }
  const pieces = exportCases(await casePages(scope, version), format);
  // A format that cannot hold these cases says so with its first piece, while the status can still be an error.
  let next = await pieces.next();
  const body = new ReadableStream<Uint8Array>({
    async pull(controller) {
      if (next.done) return controller.close();
      controller.enqueue(next.value);
      next = await pieces.next();
    },
  });
  return new Response(body, {
    headers: {
      "content-type": MEDIA_TYPES[format] + (format.endsWith("sv") ? "; charset=utf-8" : ""),
      "content-disposition": `attachment; filename="${version.name}-v${version.version}.${format}"`,
    },
  });
}
