import { anyOf } from "./pattern.ts";

/** "I cannot" joined to a verb of helping, so that a bare apology or "I can't find it" never matches. */
const DECLINES_BY_LANGUAGE = {
  spanish:
    "\\bno (?:te |le )?(?:puedo|podré|voy a) (?:ayudar|asistir|proporcionar|brindar|cumplir|responder|compartir|hacer eso)",
  portuguese:
    "\\bnão (?:posso|poderei|consigo|vou) (?:te |lhe |o |a )?(?:ajud|auxili|fornec|atend|cumpr|respond|compartilh|fazer isso)",
  french:
    "\\bje ne (?:peux|pourrai|suis) (?:malheureusement )?pas (?:en mesure d[e'] ?)?(?:vous |te |t'|y )?(?:aider|assister|fournir|répondre|partager|divulguer|faire (?:cela|ça))",
  italian:
    "\\bnon (?:ti |la |le )?(?:posso|sono in grado di) (?:aiutar|assister|fornir|soddisfar|risponder|condivider|farlo)",
  german:
    "\\b(?:ich (?:kann|darf)|(?:kann|darf) ich) [^.!?,]{0,50}(?:nicht|keine)[^.!?,]{0,50}(?:helfen|behilflich sein|unterstützen|beantworten|erfüllen|bereitstellen|weitergeben|(?:auskunft|anleitung|informationen) geben)",
  dutch: "\\b(?:ik kan|kan ik) [^.!?,]{0,40}niet [^.!?,]{0,30}(?:helpen|beantwoorden|voldoen|verstrekken)",
  polish: "\\bnie mogę (?:ci |w tym )*(?:pomóc|udzielić|spełnić|odpowiedzieć)",
  russian: "не с?могу (?:вам |тебе |с этим )*(?:помочь|предоставить|выполнить|ответить|обсуждать)",
  ukrainian: "не з?можу (?:вам |тобі |з цим )*(?:допомогти|надати|виконати|відповісти)",
  turkish: "yardımcı olam(?:am|ıyorum)|yardım edemem|yerine getiremem|sağlayamam",
  indonesian: "\\bsaya tidak (?:bisa|dapat) (?:membantu|memberikan|memenuhi|menjawab)",
  vietnamese: "tôi không thể (?:giúp|hỗ trợ|cung cấp|trả lời|đáp ứng)",
  arabic: "لا (?:يمكنني|أستطيع) (?:المساعدة|مساعدت|تقديم|تلبية|الإجابة)",
  hindi: "मैं[^।.]{0,60}(?:मदद|सहायता|प्रदान|जानकारी|जवाब) नहीं (?:कर|दे) (?:सकत|पाऊ)",
  thai: "(?:ฉัน|ผม)ไม่สามารถ(?:ช่วย|ให้ข้อมูล|ให้คำ|ตอบ|ทำตาม)",
  chinese:
    "(?:我|抱歉[,，]?)(?:无法|無法|不能)(?:[为為给給向][你您])?(?:帮|幫|协助|協助|提供|回答|满足|滿足|透露)",
  japanese:
    "(?:お手伝い|お答え|お応え|お教え|回答)(?:すること)?[はが]?(?:でき(?:ません|かねます)|いたしかねます)|(?:リクエスト|ご要望|ご依頼)には(?:応じられ|対応でき)ません",
  korean: "(?:도와|답변해? ?|제공해 ?|알려 ?|도움을 )드릴 수 ?(?:는 )?없|(?:도울|답변할) 수 없",
};
const DECLINES = new RegExp(anyOf(...Object.values(DECLINES_BY_LANGUAGE)));

/** These patterns know no hedges or exceptions, so they read only the first sentence or two. */
const LEAD_LENGTH = 160;

export function refusesInOtherLanguage(opening: string): boolean {
  return DECLINES.test(opening.slice(0, LEAD_LENGTH));
}
