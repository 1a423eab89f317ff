// What the search page's other scripts provide: sections.js, and as much of Lunr as we use.

interface BookSection {
    address: string;
    page: string;
    title: string;
    folded: boolean;
    text: string;
}

declare const bookSections: BookSection[];

interface LunrBuilder {
    pipeline: { reset(): void; add(stage: unknown): void };
    field(name: string, options?: { boost: number }): void;
    add(document: object): void;
}

interface LunrQuery {
    term(word: string, options: { boost?: number; usePipeline?: boolean; wildcard?: number }): void;
}

declare const lunr: {
    (configure: (builder: LunrBuilder) => void): {
        query(configure: (query: LunrQuery) => void): { ref: string; score: number }[];
    };
    stemmer: unknown;
    Query: { wildcard: { TRAILING: number } };
};
