/** Smart objects: what things offer, and who has reserved what. */
@NullMarked
package dev.wits.world.reservations;

import org.jspecify.annotations.NullMarked;
