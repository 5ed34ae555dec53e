import { config } from "zod";

// Zod would probe for `new Function` as the first schema is built, which the content security policy reports.
config({ jitless: true });
