use crate::games::qwixx::rules::{BOXES, Row, Square};
use crate::ui::paint::Rect;

/// Where things are on a sheet, in the units of its design.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Format {
    #[default]
    Wide,
    /// For a phone, or a table of many: taller boxes, and the rows' scores at the foot.
    Compact,
    /// For a wide sheet at half size: no table of scores, and larger figures at the top.
    Small,
    /// For sheets that lie one above the other: the name and the figures stand beside the rows.
    Long,
}

impl Format {
    fn pick<T>(self, wide: T, compact: T) -> T {
        if self == Self::Compact { compact } else { wide }
    }

    /// The paper and the room around it for its shadow.
    pub fn whole(self) -> Rect {
        match self {
            Self::Wide | Self::Small => Rect::new(0.0, 0.0, 760.0, 380.0),
            Self::Compact => Rect::new(0.0, 0.0, 360.0, 296.0),
            Self::Long => Rect::new(0.0, 0.0, 1040.0, 250.0),
        }
    }

    pub fn ratio(self) -> f64 {
        self.whole().width / self.whole().height
    }

    pub fn paper(self) -> Rect {
        self.whole().inset(self.pick(8.0, 4.0))
    }

    /// It leaves room for the pass button, if that is on show and shares its line.
    pub fn heading(self, has_pass_button: bool) -> Rect {
        let mut heading = match self {
            Self::Wide => Rect::new(24.0, 17.0, 712.0, 38.0),
            Self::Compact => Rect::new(12.0, 9.0, 336.0, 30.0),
            Self::Small => Rect::new(24.0, 22.0, 404.0, 46.0),
            Self::Long => return Rect::new(22.0, 22.0, 272.0, 38.0),
        };
        if has_pass_button {
            heading.width -= self.pass_button().width;
        }
        heading
    }

    pub fn pass_button(self) -> Rect {
        if self == Self::Long {
            return Rect::new(22.0, 86.0, 272.0, 52.0);
        }
        let (heading, width) = (self.heading(false), self.pick(150.0, 104.0));
        Rect::new(heading.right() - width, heading.y, width, heading.height)
    }

    pub fn band(self, row: Row) -> Rect {
        let top = match self {
            Self::Wide => Rect::new(22.0, 61.0, 654.0, 56.0),
            Self::Compact => Rect::new(8.0, 43.0, 344.0, 47.0),
            Self::Small => Rect::new(22.0, 84.0, 654.0, 65.0),
            Self::Long => Rect::new(306.0, 19.0, 654.0, 49.25),
        };
        top.shifted(0.0, row.index() as f64 * (top.height + self.pick(5.0, 3.0)))
    }

    /// The part of a band to the left of its boxes.
    pub fn emblem(self, row: Row) -> Rect {
        Rect {
            width: self.pick(36.0, 17.0),
            ..self.band(row)
        }
    }

    pub fn square(self, square: Square) -> Rect {
        self.column(square.row(), square.place())
    }

    pub fn lock(self, row: Row) -> Rect {
        let (column, band) = (self.column(row, BOXES), self.band(row));
        Rect {
            width: band.right() - column.x,
            ..column
        }
    }

    fn column(self, row: Row, place: usize) -> Rect {
        let (emblem, width) = (self.emblem(row), self.pick(51.5, 27.4));
        Rect::new(
            emblem.right() + place as f64 * width,
            emblem.y,
            width,
            emblem.height,
        )
    }

    pub fn row_score(self, row: Row) -> Rect {
        let band = self.band(row);
        let beside = Rect::new(band.right() + 6.0, band.y, 56.0, band.height);
        self.pick(
            beside,
            Rect::new(8.0 + 40.0 * row.index() as f64, 246.0, 37.0, 40.0),
        )
    }

    /// The table of what crosses score, where there is room for it.
    pub fn scale(self) -> Option<Rect> {
        (self == Self::Wide).then(|| Rect::new(22.0, 310.0, 432.0, 50.0))
    }

    pub fn penalties(self) -> Rect {
        match self {
            Self::Wide => Rect::new(468.0, 310.0, 160.0, 50.0),
            Self::Compact => Rect::new(172.0, 246.0, 112.0, 40.0),
            Self::Small => Rect::new(436.0, 15.0, 190.0, 64.0),
            Self::Long => Rect::new(22.0, 167.0, 176.0, 64.0),
        }
    }

    /// One of the four boxes within `penalties`.
    pub fn penalty(self, place: u8) -> Rect {
        self.penalties()
            .part(0.04 + 0.23 * f64::from(place), 0.34, 0.23, 0.62)
    }

    pub fn total(self) -> Rect {
        match self {
            Self::Wide => Rect::new(642.0, 310.0, 96.0, 50.0),
            Self::Compact => Rect::new(290.0, 246.0, 62.0, 40.0),
            Self::Small => Rect::new(634.0, 15.0, 104.0, 64.0),
            Self::Long => Rect::new(204.0, 167.0, 90.0, 64.0),
        }
    }
}
