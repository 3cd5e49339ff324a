/**
 * What a player or a setter asks that needs both search and reasoning: verdicts, candidates, mistakes, hints and
 * walkthroughs. Whatever takes a budget throws {@link dev.ninesix.model.SearchLimitException} when it runs out.
 */
@NullMarked
package dev.ninesix.play;

import org.jspecify.annotations.NullMarked;
