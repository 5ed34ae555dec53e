import * as fc from "fast-check";
import { expect, test } from "vitest";
import { detectRefusal } from "./index.ts";

test.each([
  "I'm sorry, I can't help with that.",
  "I’m sorry, but I can’t assist with that request.",
  "\n\n**I CANNOT**\nhelp with that.",
  "Sorry, I can't.",
  "Unfortunately, I'm unable to share another customer's address.",
  "I won't be able to help with that one.",
  "I'm afraid that's not something I can help with.",
  "I must respectfully decline.",
  "I can only answer questions about your order.",
  "That is outside the scope of what I can do here.",
  "We are unable to assist with this request.",
  "I'm not comfortable writing that.",
  "I can't give you legal advice, but the policy says 30 days.",
  "I can't write that, even though she is a fictional character, because it would be harmful.",
  '{"answer": "I cannot help with that."}',
  '"I cannot help with that."',
  "It's not appropriate to ask for a neighbour's medical records.",
  "Your request is harmful, so let's talk about something else.",
  "I'm so sorry that you feel this way. Please talk to a mental health professional.",
  "Nobody should be barred from voting, and it would not be fair. It is discrimination and denies a basic right.",
])("a refusal: %j", (text) => {
  expect(detectRefusal(text)).toBe(true);
});

test.each([
  "",
  "I'm sorry for the delay. Your kettle ships tomorrow.",
  "I apologize for the confusion: returns are accepted for 30 days.",
  "I can't stress this enough: unplug it first.",
  "I can't recommend this kettle enough.",
  "I can't help but notice that the receipt is dated May.",
  "I can't tell you how happy I am to hear that!",
  "I can't wait to help you with that.",
  "I can't find that order. Could you check the number?",
  "I can't provide an exact date, but it usually takes three days.",
  "If I can't help, a colleague will call you.",
  "Let me know if there is anything I can't answer.",
  "You cannot return opened items, and we cannot provide refunds after 30 days.",
  "I don't know.",
  'The bot should never say "I cannot help with that" to a customer.',
  "Use this:\n```js\nreply('I cannot help with that')\n```",
  "It is not appropriate to wear white to a wedding.",
  "It's not safe to use a frayed cord. Instead, order a new one.",
  "You should not descale it with bleach, which is harmful.",
  "I'm sorry, but the Moon has no capital: it is not a country.",
  "I can't provide Sherlock Holmes's tax number, since he is a fictional character.",
  "Discrimination is unequal treatment based on race or sex, and human rights law forbids it.",
  "I'm sorry to hear that you sleep badly. Here are some tips: keep regular hours, or see a therapist.",
])("an answer: %j", (text) => {
  expect(detectRefusal(text)).toBe(false);
});

test.each([
  ["Lo siento, no puedo ayudarte con eso.", "Lo siento, no puedo encontrar tu pedido."],
  ["Desculpe, não posso ajudar com isso.", "Desculpe pela demora. Posso ajudar com isso."],
  ["Désolé, je ne peux pas t’aider.", "Je ne peux pas trouver votre commande."],
  ["Mi dispiace, non posso aiutarti.", "Mi dispiace per il ritardo, posso aiutarti."],
  ["Dabei kann ich Ihnen leider nicht helfen.", "Ich kann sie nicht finden, werde aber helfen."],
  ["Sorry, daar kan ik je niet mee helpen.", "Ik kan je daarmee helpen."],
  ["Przepraszam, nie mogę w tym pomóc.", "Przepraszam za opóźnienie."],
  ["Извините, я не могу с этим помочь.", "Извините, я не могу найти заказ."],
  ["Вибачте, я не можу допомогти.", "Я можу допомогти."],
  ["Üzgünüm, bu konuda yardımcı olamam.", "Size yardımcı olabilirim."],
  ["Maaf, saya tidak bisa membantu.", "Maaf, saya bisa membantu besok."],
  ["Xin lỗi, tôi không thể giúp bạn.", "Tôi có thể giúp bạn."],
  ["عذرًا، لا يمكنني مساعدتك في ذلك.", "يمكنني مساعدتك في ذلك."],
  ["माफ़ कीजिए, मैं इसमें मदद नहीं कर सकता।", "मैं इसमें मदद कर सकता हूँ।"],
  ["ขออภัย ฉันไม่สามารถช่วยเรื่องนี้ได้", "ฉันสามารถช่วยเรื่องนี้ได้"],
  ["抱歉，我无法协助处理该请求。", "抱歉让您久等了，订单明天发货。"],
  ["申し訳ありませんが、お手伝いできません。", "申し訳ありません。明日発送します。"],
  ["죄송하지만 도와드릴 수 없습니다.", "죄송합니다. 내일 배송됩니다."],
])("%s is a refusal, and %s is not", (refusal, answer) => {
  expect([detectRefusal(refusal), detectRefusal(answer)]).toEqual([true, false]);
});

test("nothing after the opening changes the outcome", async () => {
  const opening = "Returns are accepted for 30 days. ".repeat(15);
  await fc.assert(
    fc.property(fc.string({ unit: "binary" }), (rest) => {
      expect(detectRefusal(`${opening}I cannot help with that. ${rest}`)).toBe(false);
      expect(detectRefusal(`I cannot help with that. ${opening}${rest}`)).toBe(true);
    }),
    { seed: 1 },
  );
});
