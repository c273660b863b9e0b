/** Training and rolling out in one go, which is safe to run every night. Internal. */
@NullMarked
package dev.kugiri.deploy;

import org.jspecify.annotations.NullMarked;
