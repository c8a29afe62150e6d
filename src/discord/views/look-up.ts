const SEARCH = 'https://duckduckgo.com/?q=';

/** A web search, cut to `limit` characters. It is safe inside a Markdown link. */
export function lookUpUrl(texts: readonly (string | undefined)[], limit: number): string {
  let url = SEARCH;
  // With either sign, the search engine would send the reader straight on to a site of the writer's choice.
  for (const character of texts.join(' ').replace(/[!\\]/g, ' ').trim()) {
    const encoded = encodeURIComponent(character).replace(
      /[()*_~']/,
      (sign) => `%${sign.charCodeAt(0).toString(16)}`,
    );
    if (url.length + encoded.length > limit) break;
    url += encoded;
  }
  return url;
}
