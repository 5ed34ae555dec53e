// Charts are imported from ./chart.tsx, so that only pages with one load the library.
export * from "./badge.tsx";
export * from "./button.tsx";
export * from "./card.tsx";
export * from "./dialog.tsx";
export * from "./exchange.tsx";
export * from "./failure.tsx";
export * from "./fields.tsx";
export * from "./figures.tsx";
export * from "./form.tsx";
export * from "./page-header.tsx";
export * from "./search-field.tsx";
export * from "./states.tsx";
export * from "./table.tsx";
export * from "./tabs.tsx";
export * from "./text.tsx";
