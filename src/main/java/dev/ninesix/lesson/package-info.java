/**
 * Chooses the steps of a hint or a walkthrough from what the grader's finders see.
 * Nothing here runs until somebody asks to read a step.
 */
@NullMarked
package dev.ninesix.lesson;

import org.jspecify.annotations.NullMarked;
