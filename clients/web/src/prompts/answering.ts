// The controls of a card: Yes and No for each offer, and a form for any other question.

import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Json, StandingAnswer } from "tenplus/schema";
import { ownDice, ownDiceField } from "../moves/own-dice.js";
import "../questions/question.js";
import type { QuestionControl } from "../questions/question.js";
import type { TableSession } from "../session/session.js";
import { LOGGED_PLAY, type OpenPrompt, PLAY_ID } from "../session/views.js";
import { button } from "../ui/buttons.js";
import type { Opener } from "../ui/dialog.js";
import { FormValues, factList, fold, form } from "../ui/forms.js";
import { toast } from "../ui/notices.js";
import { costText } from "../ui/words.js";
import { followUp } from "./attention.js";

const formAround = (event: Event) => (event.currentTarget as HTMLButtonElement).form as HTMLFormElement;
const controlIn = (element: HTMLFormElement) => element.querySelector("tenplus-question") as QuestionControl;

/** The prompts whose answers are on their way, so that Yes and then No does not send both. */
const answering = new Set<string>();

export class Answering {
  constructor(
    private readonly opener: Opener,
    private readonly session: TableSession,
  ) {}

  /** Each is answered as soon as it is pressed. The server keeps an answer until the play reaches it. */
  offers(offers: OpenPrompt[]): TemplateResult {
    const answer = (prompts: OpenPrompt[], value: Json) => (event: Event) =>
      this.send(prompts, value, formAround(event));
    const rows = repeat(
      offers,
      ({ id }) => id,
      (offer) => html`<div class="offer" part="offer" role="group" aria-label=${offer.question}>
        ${offerWords(offer)}
        <div class="buttons">
          ${button("Yes", answer([offer], [offer.options[0]?.key ?? true]), "primary")}${button("No", answer([offer], []))}
        </div>
      </div>`,
    );
    const standing = offers.filter(({ offer, character }) => offer && character).map((offer) => this.standing(offer));
    const more = standing.length || this.session.may("supplyDice");
    return html`<form class="stack" @submit=${(event: Event) => event.preventDefault()}>
      ${rows}
      ${offers.length > 1 ? html`<div class="buttons all">${button("No to all", answer(offers, []), "small")}</div>` : nothing}
      ${more ? fold("More options", html`${standing}${ownDiceField(this.session)}`) : nothing}
    </form>`;
  }

  question(prompt: OpenPrompt): TemplateResult {
    const takesDice = prompt.play.kind !== "CREATION" && this.session.may("supplyDice");
    const suggest = (event: Event) => {
      controlIn(formAround(event)).draft = prompt.example;
    };
    const skip = (event: Event) => this.send([prompt], [], formAround(event));
    return form({
      label: "Answer",
      name: prompt.play.name,
      content: html`<tenplus-question required .question=${{ ...prompt, optional: false }}></tenplus-question>
        ${takesDice ? fold("More options", ownDiceField(this.session)) : nothing}`,
      buttons:
        prompt.declinable || prompt.optional ? button("Skip", skip, "quiet") : button("Suggest", suggest, "quiet"),
      submit: (values) => this.send([prompt], controlIn(values.form).answer ?? [], values.form),
    });
  }

  private standing({ character, key, question, options }: OpenPrompt): TemplateResult {
    const set = (answer: StandingAnswer) =>
      this.session.write("setStandingAnswer", { characterId: character?.id ?? "", key, answer }, PLAY_ID);
    const stand = (answer: StandingAnswer) => async () => {
      await set(answer);
      const action = { label: "Ask again", run: () => set("ASK") };
      toast(`${character?.name} will not be asked about this again.`, { from: this.opener, action });
    };
    return html`<div class="offer standing" role="group" aria-label="From now on: ${options[0]?.label ?? question}">
      <span class="grow">From now on: <b>${options[0]?.label ?? question}</b></span>
      <div class="buttons">${button("Always", stand("ALWAYS"), "small")}${button("Never", stand("NEVER"), "small")}</div>
    </div>`;
  }

  private async send(prompts: OpenPrompt[], answer: Json, element: HTMLFormElement): Promise<void> {
    const ids = prompts.map(({ id }) => id).filter((id) => !answering.has(id));
    if (!ids.length) return;
    const input = { answers: ids.map((promptId) => ({ promptId, answer })), dice: ownDice(new FormValues(element)) };
    for (const id of ids) answering.add(id);
    try {
      const { play } = await this.session.write("answerPrompts", input, { play: LOGGED_PLAY });
      // The server keeps those dice, so the card's next answer must not bring them again.
      const dice = element.elements.namedItem("dice");
      if (dice instanceof HTMLInputElement) dice.value = "";
      followUp(this.opener, this.session, play);
    } finally {
      for (const id of ids) answering.delete(id);
    }
  }
}

function offerWords({ question, options: [option] }: OpenPrompt): TemplateResult {
  const label = option && !question.includes(option.label) && option.label !== "Yes" ? option.label : "";
  const costs = option?.costs.length && !option.description ? `Costs ${costText(option.costs)}.` : "";
  const detail = [label, option?.description, costs].filter(Boolean).join(" · ");
  return html`<div class="grow"><b>${question}</b>${detail ? html`<small>${detail}</small>` : nothing}${factList(option?.facts)}</div>`;
}
