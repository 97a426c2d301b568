import scroll from "icon:scroll-unfurled";
import cityNames from "#messages/heroes/cities";
import bannerWords from "#messages/heroes-phone/banner";
import t from "#messages/station/offers";
import { Icon } from "../../../lib/ui/Icon";
import { Sheet } from "../../../lib/ui/Sheet";
import { conditionsOf } from "../conditions";
import { cityIcon, icons } from "../icons";
import { cityIds } from "../names";
import { ActButton, useWhyNot } from "../phone/ActButton";
import { CitySheet } from "../phone/city/CitySheet";
import { HeroTab } from "../phone/HeroTab";
import { Regiments } from "../phone/Holdings";
import { isFight } from "../phone/outbox-rules";
import { usePlay } from "../phone/play";
import { countOf } from "../resources";
import { attack, type Counter, type Offer, offersFor } from "./offers";

/** Small buttons, besides the one for an attack. */
const tiles = 3;

function useOffers() {
  const play = usePlay() as Counter;
  const whyNot = useWhyNot();
  const isOpen = ({ verdict, details, act }: Offer) => whyNot(verdict, details, act) === null;
  const fight = attack(play);
  const offers = offersFor(play, isOpen);
  const [likeliest = fight] = offers;
  const others = offers.slice(1);
  return { play, isOpen, likeliest, others, fight: likeliest.label === fight.label ? undefined : fight };
}

/** Every act, with the reason beside any that is barred, and then the hero's whole sheet. */
function AllActs() {
  const { play, likeliest, others, fight } = useOffers();
  const { view, me, side, post, open, close } = play;
  const reachable = cityIds.filter((city) => (post.city ? city === post.city : !post.mine && !post.guardian));
  return (
    <Sheet title={`${me.number} ${me.name}`} onClose={close}>
      <div class="station-all">
        {[likeliest, ...others, ...(fight ? [fight] : [])].map((offer) => (
          <ActButton key={offer.label} {...offer} />
        ))}
        {reachable
          .filter((city) => view.cities[city].owner === side)
          .map((city) => (
            <ActButton
              key={city}
              icon={cityIcon(city, side)}
              label={cityNames[city]}
              note={t.wholeCity}
              onTap={() => open(<CitySheet city={city} />)}
            />
          ))}
      </div>
      <HeroTab />
    </Sheet>
  );
}

function Summary() {
  const { view, me, waiting } = usePlay();
  const [condition] = conditionsOf(me, view.heroes, ["out", "battle", "work", "peace", "trench"]);
  return (
    <p class="station-who">
      <span class="number">{me.number}</span> <b>{me.name}</b>{" "}
      <span>
        {waiting.length > 0 && <i>{bannerWords.unconfirmed} </i>}
        {condition?.label ?? <Regiments troops={me.army} />}
        {!condition && countOf(me.resources) > 0 && (
          <>
            {" "}
            <Icon of={icons.resource} /> {countOf(me.resources)}
          </>
        )}
      </span>
    </p>
  );
}

/** What the picked child can do here. The likeliest act is always the same large button, under the thumb. */
export function Offers() {
  const { play, isOpen, likeliest, others, fight } = useOffers();
  const small = [...others.filter(isOpen).slice(0, tiles), ...(fight ? [fight] : [])];
  const cut = play.link.status === "cut";
  return (
    <>
      <Summary />
      <div class="station-tiles">
        {small.map((offer) => (
          <ActButton
            key={offer.label}
            {...offer}
            eager
            look={offer === fight ? "tile danger" : "tile"}
            label={offer.short ?? offer.label}
            note={undefined}
          />
        ))}
      </div>
      <div class="station-main">
        <ActButton
          {...likeliest}
          eager
          look="primary"
          {...(cut && likeliest.act && isFight(likeliest.act) && { note: t.needsSignal })}
        />
        <ActButton eager look="tile" icon={scroll} label={t.more} onTap={() => play.open(<AllActs />)} />
      </div>
    </>
  );
}
