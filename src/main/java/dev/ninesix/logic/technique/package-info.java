/** One finder for each human technique, and the reasons that they give. A finder strikes candidates, and has no words. */
@NullMarked
package dev.ninesix.logic.technique;

import org.jspecify.annotations.NullMarked;
