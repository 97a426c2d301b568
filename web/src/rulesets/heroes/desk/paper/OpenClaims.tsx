import t from "#messages/heroes-desk/claims";
import type { HeroesView } from "../../../../generated/protocol";
import { Heading, inPages, Paper } from "../../../../shell/desk/paper/Paper";
import type { LastState } from "../../../../shell/desk/paper/piles";
import { icons } from "../../icons";
import { claimTexts } from "../describe";

const claimsPerPage = 12;

/** The fights in the field whose loser had not conceded. */
export function OpenClaims({ last }: { last: LastState<HeroesView> }) {
  return (
    <>
      {inPages(last.view.claims ?? [], claimsPerPage).map((some, page) => (
        <Paper key={page} kit={last} title={t.title}>
          <Heading icon={icons.battle}>{t.title}</Heading>
          <p class="summary-lines">{t.onPaper}</p>
          {some.map((claim) => {
            const { title, state, cost } = claimTexts(last.view, claim);
            return (
              <p key={claim.ref} class="summary-lines">
                <span>
                  <b>{title}.</b> {state}. {cost}
                </span>
              </p>
            );
          })}
        </Paper>
      ))}
    </>
  );
}
