/* Swift's nameless helpers cannot be listed in link-order.txt, so all of them go together. */
SECTIONS { .text.helpers : { *(.text..L*) } } INSERT BEFORE .text;
