import type { Reason } from "@flipgate/schema";
import type { Assessment, Category } from "../assess.ts";

/** A rule names every case concerned; `decide` marks them and shortens the list. */
export type RunRule = (run: Assessment) => Iterable<Reason>;

/** `decide` adds the category's name to each of its reasons. */
export type CategoryRule = (category: Category, run: Assessment) => Iterable<Reason>;
