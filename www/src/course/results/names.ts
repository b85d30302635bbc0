export interface NamedLesson {
  id: string;
  title: string;
  /** Those of its exercises, and their forerunners. */
  kinds: string[];
}

/** Names that the lessons and exercises already have. The build writes them into the page. */
export interface Names {
  lessons: NamedLesson[];
  kinds: Record<string, string>;
}
