import { z } from "zod";
import { Case } from "../case.ts";
import { DatasetVersion, Upload } from "../dataset.ts";
import { Label } from "../primitives.ts";
import { type Operation, PageQuery, PROJECT, page } from "./operation.ts";

export const DATASET = `${PROJECT}/datasets/{name}` as const;

export const BranchQuery = z.object({ branch: Label.optional().describe("The default branch unless named") });

export const datasetOperations = {
  listDatasets: {
    method: "get",
    path: `${PROJECT}/datasets`,
    summary: "List datasets, each with its newest version",
    query: PageQuery,
    response: page(DatasetVersion),
  },
  uploadCases: {
    method: "post",
    path: `${DATASET}/versions`,
    summary: "Upload cases as a version of a dataset",
    description: "The same cases give the same version. Several files go as multipart/form-data.",
    query: BranchQuery,
    body: z.array(Case),
    consumes: ["application/jsonl", "text/csv", "application/yaml", "multipart/form-data"],
    large: true,
    response: Upload,
  },
  listVersions: {
    method: "get",
    path: `${DATASET}/versions`,
    summary: "List a dataset's versions, newest first",
    query: PageQuery,
    response: page(DatasetVersion),
  },
  getVersion: {
    method: "get",
    path: `${DATASET}/versions/{version}`,
    summary: "Read a version, by its number, its hash or `latest`",
    query: BranchQuery,
    response: DatasetVersion,
  },
} as const satisfies Record<string, Operation>;
