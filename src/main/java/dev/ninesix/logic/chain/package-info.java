/** Chains: the graph of links between candidates, the search over it, and the trace of one chain. */
@NullMarked
package dev.ninesix.logic.chain;

import org.jspecify.annotations.NullMarked;
