import {
  Body,
  Consumes,
  Get,
  Path,
  Post,
  Response,
  Route,
  SuccessResponse,
  Tags,
} from '@tsoa/runtime';
import type {
  ItemBankReport,
  MaterialPlan,
  RecipeBookReport,
  SpeciesList,
  TypeChart,
} from '../contract/content';
import type { ProblemDocument } from '../contract/problem';
import { ParlorController } from './controller';
import { bankText, bookCsv, bookText } from './formats/text';
import { BodyLimit, Costly, Csv, MB, OnlyFor, Text } from './policy';

@Route('v1')
@Tags('Content')
export class ContentController extends ParlorController {
  /**
   * Checks and stores a Subnautica recipe book of up to 1 MB and 1,000 materials. The body is the
   * CSV file itself, as any spreadsheet saves it. With curl, send the file with `--data-binary`.
   * Its five columns are name, type, first ingredient, second ingredient and depth boost. To play
   * it, start a game with `"subnautica": {"recipeBookId": …}`.
   *
   * @summary Upload a recipe book
   * @param file The CSV file, under any content type.
   * @example file.beach "name,type,first,second,boost\nSand,raw,0,0,0\nKelp,raw,0,0,0\nPane,advanced,Sand,Sand,0\nMask,unique,Pane,Kelp,100\n"
   */
  @Post('recipe-books')
  @OnlyFor('subnautica')
  @Consumes('text/csv')
  @Costly()
  @BodyLimit(MB)
  @Text(bookText)
  @Csv(bookCsv)
  @SuccessResponse(201, 'The book. Uploading it again gives the same id.')
  @Response<ProblemDocument>(
    422,
    '`invalid-content`: `errors` lists the faults by line, the first 100 at most.',
  )
  uploadRecipeBook(@Body() file: Buffer): Promise<RecipeBookReport> {
    return this.createdIn('recipe-books', this.services.content.addBook(this.caller, file));
  }

  /**
   * A recipe book. With `Accept: text/csv` it comes as a file to edit and upload again.
   *
   * @summary Get a recipe book
   * @param id The book's id, or `default` for the built-in one.
   * @example id "default"
   */
  @Get('recipe-books/{id}')
  @OnlyFor('subnautica')
  @Text(bookText)
  @Csv(bookCsv)
  @SuccessResponse(200, 'The book.')
  getRecipeBook(@Path() id: string): Promise<RecipeBookReport> {
    return this.services.content.book(id);
  }

  /**
   * The merges that build a material from nothing, the raw materials that they take, and what it
   * is used in.
   *
   * @summary Plan a material
   * @param id The book's id, or `default` for the built-in one.
   * @param material The material's name, in any letter case, or its number.
   * @maxLength material 200
   * @example id "default"
   * @example material "Seaglide"
   */
  @Get('recipe-books/{id}/materials/{material}')
  @OnlyFor('subnautica')
  @SuccessResponse(200, 'The plan.')
  getMaterialPlan(@Path() id: string, @Path() material: string): Promise<MaterialPlan> {
    return this.services.content.material(id, material);
  }

  /**
   * Checks and stores up to 10,000 descriptions (1 MB) for robotfindskitten. The body is an `.nki`
   * file: one description a line, with blank lines and those that start with `#` or `%` skipped. To
   * play it, start a game with `"robotfindskitten": {"itemBankId": …}`.
   *
   * @summary Upload an item bank
   * @param file The text file, under any content type.
   * @example file.attic "# Things in the attic\nA sock, between engagements.\nSomeone has labelled this box \"labels\".\n"
   */
  @Post('item-banks')
  @OnlyFor('robotfindskitten')
  @Consumes('text/plain')
  @Costly()
  @BodyLimit(MB)
  @Text(bankText)
  @SuccessResponse(201, 'The bank. Uploading it again gives the same id.')
  @Response<ProblemDocument>(
    422,
    '`invalid-content`: `errors` lists the faults by line, the first 100 at most.',
  )
  uploadItemBank(@Body() file: Buffer): Promise<ItemBankReport> {
    return this.createdIn('item-banks', this.services.content.addBank(this.caller, file));
  }

  /**
   * An item bank's id and size. Its descriptions are for the robot to find.
   *
   * @summary Get an item bank
   * @param id The bank's id, or `default` for the built-in one.
   * @example id "default"
   */
  @Get('item-banks/{id}')
  @OnlyFor('robotfindskitten')
  @Text(bankText)
  @SuccessResponse(200, 'The bank.')
  getItemBank(@Path() id: string): Promise<ItemBankReport> {
    return this.services.content.bank(id);
  }

  /**
   * The 151 species of Pokémon, with their types and base stats. Not paged.
   *
   * @summary List the species
   */
  @Get('species')
  @OnlyFor('pokemon')
  @SuccessResponse(200, 'The species.')
  listSpecies(): Promise<SpeciesList> {
    return this.services.content.species();
  }

  /**
   * How well an attack of each type does against each type of Pokémon.
   *
   * @summary Get the type chart
   */
  @Get('type-chart')
  @OnlyFor('pokemon')
  @SuccessResponse(200, 'The chart.')
  getTypeChart(): Promise<TypeChart> {
    return this.services.content.typeChart();
  }
}
