/** What bodies advertise for needs, and who has reserved what. */
@NullMarked
package dev.wits.world.reservations;

import org.jspecify.annotations.NullMarked;
