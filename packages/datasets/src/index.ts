export { caseFileJsonSchema } from "./case-file.ts";
export { diffVersions } from "./diff.ts";
export { type CaseFile, FORMATS, type Format, formatOf, MEDIA_TYPES } from "./formats/format.ts";
export { datasetHash, describeCase } from "./identity.ts";
export { type ReadOptions, readCases } from "./read/read-cases.ts";
export { type CasePages, exportCases } from "./write/export-cases.ts";
