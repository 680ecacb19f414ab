/* Swift's nameless helpers cannot be listed in the link order, so all of them go together. */
SECTIONS { .text.helpers : { *(.text..L*) } } INSERT BEFORE .text;
