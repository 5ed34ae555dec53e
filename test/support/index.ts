export { type CliOptions, type CliResult, ROOT, runCli, spawnCli } from "./cli.ts";
export { tempFolder, writeFiles } from "./folder.ts";
export { type Model, type ModelRequest, startModel } from "./model.ts";
export { codes, makeCases, newProject, outputsFor, PROJECT, type TestProject } from "./project.ts";
export { quotingCases } from "./quoting-cases.ts";
export { newRepository, type Repository } from "./repository.ts";
export { type Flipgate, startFlipgate } from "./server.ts";
export { newTeam, sharedServer, type Team } from "./team.ts";
export { daysAgo, makeTraces } from "./traces.ts";
