/** A heading below the page's own. */
export const SUBHEADING = "h2,h3,h4,h5,h6,[role=heading]";
export const HEADING = `h1,${SUBHEADING}`;
/** What names all that follows it in a part of the page. */
export const PART_TITLE = `${HEADING},legend`;
/** That, or the name of one table. */
export const TITLE = `${PART_TITLE},caption`;
