import { Controller } from '@nestjs/common';
import { letterheadApi as api, type Letterhead } from '@ta/contracts';
import { Handles, Images, type Context } from '@ta/service-kit';
import { Companies, presentCompany } from './company.model';

const MAX_SOURCE_PIXELS = 25_000_000;

/** PDFs cannot hold WebP, and the PDF library trusts a PNG's bytes, so every logo is decoded and made again. */
async function printable(ctx: Context, logoId: string): Promise<string | null> {
  const { base64 } = await ctx.db(Images).get(logoId, 'Logo');
  const { default: sharp } = await import('sharp');
  try {
    const png = await sharp(Buffer.from(base64, 'base64'), { limitInputPixels: MAX_SOURCE_PIXELS })
      .autoOrient()
      .resize(600, 184, { fit: 'inside', withoutEnlargement: true })
      .flatten({ background: '#fff' })
      .png()
      .toBuffer();
    return png.toString('base64');
  } catch (error) {
    ctx.log.warn({ err: error }, 'A logo cannot be decoded and is left off the paper');
    return null;
  }
}

@Controller()
export class LetterheadController {
  @Handles(api.getLetterhead)
  async get(ctx: Context): Promise<Letterhead> {
    const company = await ctx.db(Companies).get(ctx.companyId, 'Şirket');
    return {
      company: presentCompany(company),
      logo: company.logoId ? await printable(ctx, company.logoId) : null,
    };
  }
}
