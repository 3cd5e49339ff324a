/**
 * The puzzle document: the one flat JSON shape that requests, responses and stored rows share, to and from the model.
 * It is written in one way and read in many, and every refusal points at the field that caused it.
 */
@NullMarked
package dev.ninesix.document;

import org.jspecify.annotations.NullMarked;
