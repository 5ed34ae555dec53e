import { readFileSync } from "node:fs";
import { type Document, parseDocument, stringify } from "yaml";
import { CONFIG_FILE } from "../config.ts";
import { packaged } from "../paths.ts";
import type { Repository } from "./repository.ts";

export interface NewFile {
  path: string;
  content: string;
  /** What is left to do by hand when the file is already there. */
  ifPresent?: string;
}

function example(path: string): string {
  return readFileSync(packaged("examples", path), "utf8");
}

/** An example with some values changed, and its comments kept. */
function edited(text: string, edit: (document: Document) => void): string {
  const document = parseDocument(text);
  edit(document);
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

export function starterFiles(project: string, { defaultBranch }: Repository): NewFile[] {
  const config = edited(example(`starter/${CONFIG_FILE}`), (document) => {
    document.set("project", project);
    document.set("default_branch", defaultBranch);
  });
  return [
    { path: CONFIG_FILE, content: config },
    ...["evals/cases/starter.yaml", "evals/pipeline.mjs"].map((path) => ({
      path,
      content: example(`starter/${path}`),
    })),
  ];
}

/** Each folder of a monorepo gets a file and a check of its own. */
export function checkName(project: string, { prefix }: Repository): string {
  return prefix ? `flipgate-${project}` : "flipgate";
}

export const CI_FILES = {
  github(name, { root, prefix, defaultBranch }) {
    const recipe = example("ci/github/flipgate.yml").replace(/(?<=['`])flipgate(?=['`])/g, name);
    const content = edited(recipe, (document) => {
      if (prefix) document.set("name", name);
      document.setIn(["on", "push", "branches", 0], defaultBranch);
      document.setIn(["env", "CONFIG"], prefix + CONFIG_FILE);
    });
    return [{ path: `${root}.github/workflows/${name}.yml`, content }];
  },
  gitlab(name, { root, prefix }) {
    const recipe = example("ci/gitlab/flipgate.yml").replace(/^flipgate:/m, `${name}:`);
    const content = edited(recipe, (document) =>
      document.setIn([name, "variables", "CONFIG"], prefix + CONFIG_FILE),
    );
    const local = `.gitlab/${name}.yml`;
    return [
      { path: root + local, content },
      {
        path: `${root}.gitlab-ci.yml`,
        content: stringify({ include: [{ local }] }),
        ifPresent: `list \`- local: ${local}\` under its \`include\``,
      },
    ];
  },
} satisfies Record<string, (name: string, repository: Repository) => NewFile[]>;
