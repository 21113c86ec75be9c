/** What the parts of the kit share to save themselves. Each part writes and reads its own fields. */
@NullMarked
package dev.wits.world.save;

import org.jspecify.annotations.NullMarked;
