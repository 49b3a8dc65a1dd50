/** This is what people and programs write in place of no value. Some, such as `NA` and `None`, can also be names. */
export const PLACEHOLDER =
  /^(null|undefined|none|\(none\)|nan|nil|n\/?a|<na>|\\n|--?|\u2013|\u2014|''|\[]|\{}|\(\)|set\(\)|character\(0\))$/i;

/** This is what a person types where the answer is still to come. */
export const UNDECIDED = /^(\?+|tbd|todo)$/i;
