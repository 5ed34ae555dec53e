const ITEMS = ["kettle", "desk lamp", "rain jacket", "headset", "coffee grinder"];
const CATEGORIES = ["returns", "shipping", "warranty"];

export const MARKUP = '<img src=x onerror="console.error(1)">';

export function supportCases(count: number) {
  return Array.from({ length: count }, (_, index) => ({
    id: `case-${String(index).padStart(2, "0")}`,
    category: CATEGORIES[index % 3] as string,
    difficulty: index % 4 ? "easy" : "hard",
    input: `Can I send back the ${ITEMS[index % 5]} from order ${1000 + index}?`,
    context: {
      chunks: [{ id: "returns-policy", text: "Unused items can be returned within 30 days of delivery." }],
    },
    expect: { must_include: ["30 days"] },
  }));
}
