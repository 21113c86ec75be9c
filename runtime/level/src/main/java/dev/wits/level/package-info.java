/** What a level's file means: Moving AI maps, and Tiled maps in XML or JSON. */
@NullMarked
package dev.wits.level;

import org.jspecify.annotations.NullMarked;
