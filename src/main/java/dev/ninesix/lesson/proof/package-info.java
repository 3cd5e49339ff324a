/** Works out what a step rests on, when somebody asks to read it. Its words and its highlights are made from that. */
@NullMarked
package dev.ninesix.lesson.proof;

import org.jspecify.annotations.NullMarked;
